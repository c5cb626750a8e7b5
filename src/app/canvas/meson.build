canvas_beneath = [common_dep]
canvas_library = static_library('incline-canvas',
  'incline-canvas-keys.c',
  'incline-canvas-pointer.c',
  'incline-canvas.c',
  'incline-minimap.c',
  'incline-scrollbar.c',
  'incline-tags.c',
  'incline-tiles.c',
  dependencies: canvas_beneath,
)
canvas_dep = declare_dependency(link_with: canvas_library, include_directories: '.', dependencies: canvas_beneath)

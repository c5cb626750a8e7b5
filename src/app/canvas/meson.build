canvas_beneath = [common_dep]
canvas_library = static_library('incline-canvas',
  'incline-canvas.c',
  'incline-captions.c',
  'incline-glide.c',
  'incline-legend-button.c',
  'incline-matrix-overlay.c',
  'incline-matrix-walk.c',
  'incline-minimap.c',
  'incline-pixel-grid.c',
  'incline-scrollbar.c',
  'incline-signs.c',
  'incline-stage.c',
  'incline-tags.c',
  'incline-tiles.c',
  'incline-walk.c',
  dependencies: canvas_beneath,
)
canvas_dep = declare_dependency(link_with: canvas_library, include_directories: '.', dependencies: canvas_beneath)

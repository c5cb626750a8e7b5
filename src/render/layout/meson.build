layout_beneath = [pen_dep, report_dep, map_dep]
layout_library = static_library('incline-layout',
  'incline-focus-dot.c',
  'incline-focus.c',
  'incline-router.c',
  'incline-scene.c',
  dependencies: layout_beneath,
)
layout_dep = declare_dependency(link_with: layout_library, include_directories: '.', dependencies: layout_beneath)

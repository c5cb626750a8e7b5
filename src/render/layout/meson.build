layout_beneath = [pen_dep, report_dep, map_dep]
layout_library = static_library('incline-layout',
  'incline-arrangement.c',
  'incline-arrows.c',
  'incline-focus.c',
  'incline-folder-plan.c',
  'incline-layers.c',
  'incline-layout.c',
  'incline-overview.c',
  'incline-plan.c',
  'incline-router.c',
  'incline-scene.c',
  'incline-spacing.c',
  'incline-spline.c',
  'incline-straightener.c',
  'incline-weaver.c',
  dependencies: layout_beneath,
)
layout_dep = declare_dependency(link_with: layout_library, include_directories: '.', dependencies: layout_beneath)

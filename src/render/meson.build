render_sources = files(
  'incline-deflate.c',
  'incline-export.c',
  'incline-focus-dot.c',
  'incline-focus.c',
  'incline-highlight.c',
  'incline-label.c',
  'incline-legend.c',
  'incline-painter.c',
  'incline-palette.c',
  'incline-picture.c',
  'incline-png.c',
  'incline-router.c',
  'incline-scene.c',
  'incline-shapes.c',
  'incline-sheet.c',
)
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
isal_dep = dependency('libisal', required: get_option('isal'), include_type: 'system')
render_library = static_library('incline-render', render_sources,
  c_args: isal_dep.found() ? ['-DHAVE_ISAL'] : [],
  dependencies: [core_dep, cairo_dep, isal_dep, dependency('zlib'), dependency('pangocairo', include_type: 'system')],
)
render_dep = declare_dependency(link_with: render_library, include_directories: '.', dependencies: [core_dep, cairo_dep])

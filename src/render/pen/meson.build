pen_beneath = [report_dep, dependency('cairo', version: '>= 1.16', include_type: 'system')]
pen_library = static_library('incline-pen',
  'incline-annotation.c',
  'incline-cairo-plotter.c',
  'incline-corners.c',
  'incline-curve.c',
  'incline-label.c',
  'incline-palette.c',
  'incline-pen.c',
  'incline-raster.c',
  'incline-typeface.c',
  dependencies: [
    pen_beneath,
    dependency('cairo-ft', include_type: 'system'),
    dependency('pangoft2', include_type: 'system'),
  ],
)
pen_dep = declare_dependency(link_with: pen_library, include_directories: '.', dependencies: pen_beneath)

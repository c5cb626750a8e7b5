picture_beneath = [layout_dep]
picture_library = static_library('incline-picture',
  'incline-cell-look.c',
  'incline-highlight.c',
  'incline-key.c',
  'incline-legend.c',
  'incline-look.c',
  'incline-matrix-painter.c',
  'incline-painter.c',
  'incline-picture.c',
  'incline-subject.c',
  dependencies: picture_beneath,
)
picture_dep = declare_dependency(link_with: picture_library, include_directories: '.', dependencies: picture_beneath)

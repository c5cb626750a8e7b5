project_beneath = [map_dep]
project_library = static_library('incline-project',
  'incline-input.c',
  'incline-shadows.c',
  'incline-site-index.c',
  dependencies: project_beneath,
)
project_dep = declare_dependency(link_with: project_library, include_directories: '.', dependencies: project_beneath)

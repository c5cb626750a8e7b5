project_beneath = [map_dep]
project_library = static_library('incline-project',
  'incline-build-targets.c',
  'incline-input.c',
  'incline-joined-maps.c',
  'incline-site-index.c',
  'incline-site-maps.c',
  'incline-site-sources.c',
  dependencies: project_beneath,
)
project_dep = declare_dependency(link_with: project_library, include_directories: '.', dependencies: project_beneath)

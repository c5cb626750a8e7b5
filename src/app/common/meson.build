common_beneath = [state_dep, dependency('gtk4', version: '>= 4.8', include_type: 'system')]
common_library = static_library('incline-common',
  'incline-resources.c',
  'incline-snapshot.c',
  dependencies: common_beneath,
)
common_dep = declare_dependency(link_with: common_library, include_directories: '.', dependencies: common_beneath)

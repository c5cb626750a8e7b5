state_beneath = [project_dep, export_dep]
state_library = static_library('incline-state',
  'incline-document-loader.c',
  'incline-document.c',
  'incline-focuser.c',
  'incline-navigator-own-map.c',
  'incline-navigator-project.c',
  'incline-navigator.c',
  'incline-place.c',
  'incline-shown.c',
  'incline-view-state.c',
  'incline-first-screen.c',
  'incline-viewport.c',
  'incline-watcher.c',
  dependencies: state_beneath,
)
state_dep = declare_dependency(link_with: state_library, include_directories: '.', dependencies: state_beneath)

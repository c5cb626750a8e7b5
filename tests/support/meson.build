headless = find_program('run-headless')

source_root = '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())
support_library = static_library('support', 'generate.c', 'pixels.c', 'support.c',
  c_args: source_root,
  dependencies: state_dep,
)
for_tsan = []
if get_option('b_sanitize') == 'thread'
  for_tsan = static_library('glib-for-tsan', 'glib-for-tsan.c', dependencies: state_dep)
endif
support_dep = declare_dependency(link_with: support_library, link_whole: for_tsan, include_directories: '.', dependencies: state_dep)

x11_dep = dependency('gtk4-x11', include_type: 'system')
driver_library = static_library('driver', 'driver.c', 'driver-text.c', dependencies: [support_dep, app_dep.partial_dependency(includes: true, compile_args: true), x11_dep])
driver_dep = declare_dependency(link_with: driver_library, dependencies: [support_dep, app_dep])

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'INCLINE_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
})
# GTK keeps much until the process ends; test-window-stress checks instead that memory stays level.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')
headless = find_program('run-headless')

support_library = static_library('support', 'generate.c', 'pixels.c', 'support.c',
  c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: render_dep,
)
support_dep = declare_dependency(link_with: support_library, include_directories: '.', dependencies: render_dep)

foreach name : ['page-name', 'map-reader', 'sources', 'queries', 'project', 'render']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach

x11_dep = dependency('gtk4-x11', include_type: 'system')
driver_library = static_library('driver', 'driver.c', dependencies: [support_dep, app_dep.partial_dependency(includes: true, compile_args: true), x11_dep])
driver_dep = declare_dependency(link_with: driver_library, dependencies: [support_dep, app_dep])

foreach name : ['window', 'window-export', 'window-project', 'window-stress']
  test(name, headless, args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach

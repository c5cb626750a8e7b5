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

source_root = '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())
support_library = static_library('support', 'generate.c', 'pixels.c', 'support.c',
  c_args: source_root,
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

# Debian's Python, which has the AT-SPI bindings, comes before any other on the path.
python = find_program('/usr/bin/python3', 'python3')
foreach name : ['cli', 'doxygen', 'translations']
  test(name, python, args: files('test_' + name + '.py'), depends: incline_cli, env: test_env, suite: 'cli', timeout: 900)
endforeach
foreach name : ['desktop', 'accessibility']
  test(name, headless, args: [python.full_path(), files('test_' + name + '.py')],
    depends: [incline, incline_cli, schemas], env: window_env, suite: 'window', timeout: 600, is_parallel: false)
endforeach

if get_option('fuzzers')
  executable('fuzz', 'fuzz.c', c_args: source_root, link_args: '-fsanitize=fuzzer', dependencies: render_dep)
endif

bench_env = {'INCLINE_CLI': incline_cli.full_path(), 'LC_ALL': 'C.UTF-8'}
benchmark('core', executable('bench-core', 'bench-core.c', dependencies: support_dep),
  depends: incline_cli, env: bench_env, timeout: 1200, verbose: true)
benchmark('window', headless, args: executable('bench-window', 'bench-window.c', dependencies: driver_dep),
  depends: schemas, env: bench_env, timeout: 1200, verbose: true)

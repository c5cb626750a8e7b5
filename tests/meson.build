test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'XDG_STATE_HOME': meson.current_build_dir() / 'state-home',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'support/threads.supp',
  'INCLINE_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
})
# GTK keeps much until the process ends; test-window-stress checks instead that memory stays level.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')
window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
# Debian's Python, which has the AT-SPI bindings, comes before any other on the path.
python = find_program('/usr/bin/python3', 'python3')

subdir('support')
subdir('analysis')
subdir('doxygen')
subdir('map')
subdir('tree')
subdir('render')
subdir('export')
subdir('cli')
subdir('state')
subdir('threads')
subdir('window')
subdir('canvas')
subdir('panes')
subdir('desktop')
subdir('fuzz')
subdir('benchmarks')

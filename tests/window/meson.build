programs = {}
foreach name : ['window', 'window-views', 'window-maps', 'window-stored', 'window-verify', 'window-tree', 'window-stress', 'window-lifetimes']
  programs += {name: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep)}
  test(name, headless, args: programs[name],
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach
# Under a sanitizer, OpenGL in software is so slow that clicks get lost.
if get_option('b_sanitize') == 'none'
  test('window-gl', headless, args: ['--gl', programs['window']],
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endif
test('accessibility', headless, args: [python.full_path(), files('test_accessibility.py')],
  depends: [incline, incline_cli, schemas], env: window_env, suite: 'window', timeout: 600, is_parallel: false)

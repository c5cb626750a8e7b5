test('raster', executable('test-raster', 'test-raster.c', dependencies: support_dep), env: test_env, suite: 'core')
test('export', python, args: files('test_export.py'), depends: incline_cli, env: test_env, suite: 'cli', timeout: 900)
test('window-export', headless, args: executable('test-window-export', 'test-window-export.c', dependencies: driver_dep),
  depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)

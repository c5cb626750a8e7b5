test('desktop', headless, args: [python.full_path(), files('test_desktop.py')],
  depends: [incline, incline_cli, schemas], env: window_env, suite: 'window', timeout: 600, is_parallel: false)

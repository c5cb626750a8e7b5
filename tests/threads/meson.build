if get_option('b_sanitize') == 'thread'
  test('races', executable('test-races', 'test-races.c', dependencies: support_dep), env: test_env, suite: 'core')
endif

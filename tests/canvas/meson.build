test('viewport', executable('test-viewport', 'test-viewport.c', dependencies: support_dep), env: test_env, suite: 'core')

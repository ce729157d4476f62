Version: 1
ResourceType: {From: aws_lambda_provisioned_concurrency_config}
Properties:
  provisioned_concurrent_executions: ProvisionedConcurrencyConfig.ProvisionedConcurrentExecutions
  skip_destroy: {OnDelete: 'the setting is a part of its alias, and is deleted with it; set prevent_destroy on the alias to keep both'}
Fold:
  - {Into: '"${self.function_name}:${self.qualifier}"', Type: aws_lambda_alias}
Attributes:
  id: {Value: '"${self.function_name},${self.qualifier}"'}

Version: 1
ResourceType: {From: aws_lambda_provisioned_concurrency_config}
Properties:
  provisioned_concurrent_executions: ProvisionedConcurrencyConfig.ProvisionedConcurrentExecutions
  skip_destroy: {Harmless: "it only changes deletion, and the setting now goes with its alias"}
Fold:
  - {Into: '"${self.function_name}:${self.qualifier}"', Type: aws_lambda_alias}
Attributes:
  id: {Value: '"${self.function_name},${self.qualifier}"'}

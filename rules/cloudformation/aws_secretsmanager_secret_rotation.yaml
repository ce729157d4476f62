Version: 1
ResourceType: {From: aws_secretsmanager_secret_rotation, To: AWS::SecretsManager::RotationSchedule}
Properties:
  secret_id: SecretId
  rotation_lambda_arn: RotationLambdaARN
  rotate_immediately: {To: RotateImmediatelyOnUpdate, Default: true}
  rotation_rules: {To: RotationRules, Type: Map, Schema: {automatically_after_days: AutomaticallyAfterDays, duration: Duration, schedule_expression: ScheduleExpression}}
Attributes:
  id: {Value: ref()}
  rotation_enabled: {Value: "true"}
Checked: {Against: requests}

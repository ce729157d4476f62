Version: 1
Draft: true
ResourceType: {From: aws_secretsmanager_secret_rotation, To: AWS::SecretsManager::RotationSchedule}
Properties:
  rotation_lambda_arn: RotationLambdaARN
  rotation_rules:
    To: RotationRules
    Type: Map
    Schema:
      automatically_after_days: AutomaticallyAfterDays
      duration: Duration
      schedule_expression: ScheduleExpression
  secret_id: SecretId
# Unmapped: rotate_immediately

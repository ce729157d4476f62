Version: 1
ResourceType: {From: aws_cloudwatch_event_archive, To: AWS::Events::Archive}
Properties:
  name: ArchiveName
  description: Description
  event_pattern: {To: EventPattern, Handler: json_load}
  event_source_arn: SourceArn
  kms_key_identifier: KmsKeyIdentifier
  retention_days: RetentionDays
Attributes:
  id: {Value: ref()}
  arn: Arn

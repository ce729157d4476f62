Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_workteam, To: AWS::SageMaker::Workteam}
Properties:
  description: Description
  notification_configuration:
    To: NotificationConfiguration
    Type: Map
    Schema:
      notification_topic_arn: NotificationTopicArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  workforce_name: WorkforceName
  workteam_name: WorkteamName
Attributes:
  arn: {Value: ref()}
  id: {Value: 'att("WorkteamName")'}
# Unmapped: member_definition, worker_access_configuration

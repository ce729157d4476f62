Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_user_access_logging_settings, To: AWS::WorkSpacesWeb::UserAccessLoggingSettings}
Properties:
  kinesis_stream_arn: KinesisStreamArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  associated_portal_arns: AssociatedPortalArns
  user_access_logging_settings_arn: UserAccessLoggingSettingsArn

Version: 1
Draft: true
ResourceType: {From: aws_chatbot_teams_channel_configuration, To: AWS::Chatbot::MicrosoftTeamsChannelConfiguration}
Properties:
  channel_id: TeamsChannelId
  channel_name: TeamsChannelName
  configuration_name: ConfigurationName
  guardrail_policy_arns: GuardrailPolicies
  iam_role_arn: IamRoleArn
  logging_level: LoggingLevel
  sns_topic_arns: SnsTopicArns
  tags: {To: Tags, Handler: tags_dict_to_list}
  team_id: TeamId
  tenant_id: TeamsTenantId
  user_authorization_required: UserRoleRequired
# Unmapped: team_name

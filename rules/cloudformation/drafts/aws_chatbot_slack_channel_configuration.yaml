Version: 1
Draft: true
ResourceType: {From: aws_chatbot_slack_channel_configuration, To: AWS::Chatbot::SlackChannelConfiguration}
Properties:
  configuration_name: ConfigurationName
  iam_role_arn: IamRoleArn
  logging_level: LoggingLevel
  slack_channel_id: SlackChannelId
  sns_topic_arns: SnsTopicArns
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: guardrail_policy_arns, slack_team_id, user_authorization_required

Version: 1
Draft: true
ResourceType: {From: aws_ssmincidents_response_plan, To: AWS::SSMIncidents::ResponsePlan}
Properties:
  action:
    To: Actions
    Type: List
    Schema:
      ssm_automation:
        To: SsmAutomation
        Type: Map
        Schema:
          document_name: DocumentName
          document_version: DocumentVersion
          dynamic_parameters: {To: DynamicParameters, Handler: tags_dict_to_list}
          parameter:
            To: Parameters
            Type: List
            Schema:
              values: Values
          role_arn: RoleArn
          target_account: TargetAccount
  display_name: DisplayName
  engagements: Engagements
  incident_template:
    To: IncidentTemplate
    Type: Map
    Schema:
      dedupe_string: DedupeString
      impact: Impact
      incident_tags: {To: IncidentTags, Handler: tags_dict_to_list}
      notification_target:
        To: NotificationTargets
        Type: List
        Schema:
          sns_topic_arn: SnsTopicArn
      summary: Summary
      title: Title
  integration:
    To: Integrations
    Type: List
    Schema:
      pagerduty:
        To: PagerDutyConfiguration
        Type: Map
        Schema:
          name: Name
          secret_id: SecretId
          service_id: PagerDutyIncidentConfiguration.ServiceId
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: action.ssm_automation.parameter.name, chat_channel

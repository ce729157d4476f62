Version: 1
Draft: true
ResourceType: {From: aws_ssmcontacts_plan, To: AWS::SSMContacts::Plan}
Properties:
  contact_id: ContactId
  stage:
    To: Stages
    Type: List
    Schema:
      duration_in_minutes: DurationInMinutes
      target:
        To: Targets
        Type: List
        Schema:
          channel_target_info:
            To: ChannelTargetInfo
            Type: Map
            Schema:
              retry_interval_in_minutes: RetryIntervalInMinutes
          contact_target_info:
            To: ContactTargetInfo
            Type: Map
            Schema:
              contact_id: ContactId
              is_essential: IsEssential
# Unmapped: stage.target.channel_target_info.contact_channel_id

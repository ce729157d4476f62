Version: 1
Draft: true
ResourceType: {From: aws_emr_studio_session_mapping, To: AWS::EMR::StudioSessionMapping}
Properties:
  identity_name: IdentityName
  identity_type: IdentityType
  session_policy_arn: SessionPolicyArn
  studio_id: StudioId
# Unmapped: identity_id

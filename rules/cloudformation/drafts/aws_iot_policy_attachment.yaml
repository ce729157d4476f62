Version: 1
Draft: true
ResourceType: {From: aws_iot_policy_attachment, To: AWS::IoT::PolicyPrincipalAttachment}
Properties:
  policy: PolicyName
  target: Principal

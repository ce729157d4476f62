Version: 1
Draft: true
ResourceType: {From: aws_iam_service_linked_role, To: AWS::IAM::ServiceLinkedRole}
Properties:
  aws_service_name: AWSServiceName
  custom_suffix: CustomSuffix
  description: Description
Attributes:
  name: RoleName
# Unmapped: tags

Version: 1
Draft: true
ResourceType: {From: aws_inspector_assessment_target, To: AWS::Inspector::AssessmentTarget}
Properties:
  name: AssessmentTargetName
  resource_group_arn: ResourceGroupArn
Attributes:
  arn: Arn
  id: {Value: ref()}

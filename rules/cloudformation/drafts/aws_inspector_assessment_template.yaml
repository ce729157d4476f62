Version: 1
Draft: true
ResourceType: {From: aws_inspector_assessment_template, To: AWS::Inspector::AssessmentTemplate}
Properties:
  duration: DurationInSeconds
  name: AssessmentTemplateName
  rules_package_arns: RulesPackageArns
  target_arn: AssessmentTargetArn
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: event_subscription, tags

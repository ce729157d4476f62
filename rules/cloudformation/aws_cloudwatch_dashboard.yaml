Version: 1
ResourceType: {From: aws_cloudwatch_dashboard, To: AWS::CloudWatch::Dashboard}
Properties:
  dashboard_name: DashboardName
  dashboard_body: DashboardBody
Attributes:
  id: {Value: ref()}
  dashboard_arn: {Value: '"arn:${partition}:cloudwatch::${account}:dashboard/${ref()}"'}

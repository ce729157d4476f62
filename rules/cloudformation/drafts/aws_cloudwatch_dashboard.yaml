Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_dashboard, To: AWS::CloudWatch::Dashboard}
Properties:
  dashboard_body: DashboardBody
  dashboard_name: DashboardName

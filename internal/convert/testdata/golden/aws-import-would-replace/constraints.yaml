constraints:
  - {scope: resource, operator: equals, target: aws_cloudwatch_log_group.app, property: LogGroupName, value: renamed}

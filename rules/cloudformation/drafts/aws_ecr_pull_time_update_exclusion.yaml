Version: 1
Draft: true
ResourceType: {From: aws_ecr_pull_time_update_exclusion, To: AWS::ECR::PullTimeUpdateExclusion}
Properties:
  principal_arn: PrincipalArn

Version: 1
Draft: true
ResourceType: {From: aws_media_convert_queue, To: AWS::MediaConvert::Queue}
Properties:
  concurrent_jobs: ConcurrentJobs
  description: Description
  name: Name
  pricing_plan: {To: PricingPlan, Default: ON_DEMAND}
  status: {To: Status, Default: ACTIVE}
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: reservation_plan_settings

Version: 1
Draft: true
ResourceType: {From: aws_media_convert_queue, To: AWS::MediaConvert::Queue}
Properties:
  concurrent_jobs: ConcurrentJobs
  description: Description
  name: Name
  pricing_plan: PricingPlan
  status: Status
  tags: Tags
Attributes:
  arn: Arn
# Unmapped: reservation_plan_settings

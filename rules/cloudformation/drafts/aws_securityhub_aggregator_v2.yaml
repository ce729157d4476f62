Version: 1
Draft: true
ResourceType: {From: aws_securityhub_aggregator_v2, To: AWS::SecurityHub::AggregatorV2}
Properties:
  linked_regions: LinkedRegions
  region_linking_mode: RegionLinkingMode
  tags: Tags
Attributes:
  aggregation_region: AggregationRegion
  arn: AggregatorV2Arn

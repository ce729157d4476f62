Version: 1
ResourceType: {From: aws_securityhub_finding_aggregator, To: AWS::SecurityHub::FindingAggregator}
Properties:
  linking_mode: {To: RegionLinkingMode, Only: [ALL_REGIONS, ALL_REGIONS_EXCEPT_SPECIFIED, SPECIFIED_REGIONS]}
  specified_regions: Regions
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}

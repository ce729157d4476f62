Version: 1
Draft: true
ResourceType: {From: aws_controltower_landing_zone, To: AWS::ControlTower::LandingZone}
Properties:
  manifest_json: {To: Manifest, Handler: json_load}
  remediation_types: RemediationTypes
  tags: {To: Tags, Handler: tags_dict_to_list}
  version: Version
Attributes:
  arn: Arn
  latest_available_version: LatestAvailableVersion

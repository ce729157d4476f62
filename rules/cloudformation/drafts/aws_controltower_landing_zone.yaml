Version: 1
Draft: true
ResourceType: {From: aws_controltower_landing_zone, To: AWS::ControlTower::LandingZone}
Properties:
  remediation_types: RemediationTypes
  tags: {To: Tags, Handler: tags_dict_to_list}
  version: Version
Attributes:
  arn: Arn
  latest_available_version: LatestAvailableVersion
# Unmapped: manifest_json

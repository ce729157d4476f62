AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Route53RecordProofApexKKNWPDIRQV:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneShopPKQCYFGPUM
      Name: "_proof.shop.example"
      ResourceRecords:
        - '"token"'
      TTL: "300"
      Type: TXT
  Route53RecordWwwWWWShopExampleJHPGNWSAIZ:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneShopPKQCYFGPUM
      Name: www.shop.example
      ResourceRecords:
        - "192.0.2.2"
      TTL: "300"
      Type: A
  Route53RecordWwwWwwAUOOEKLDBZ:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneShopPKQCYFGPUM
      Name: www.shop.example
      ResourceRecords:
        - "192.0.2.1"
      TTL: "300"
      Type: A
  Route53ZoneShopPKQCYFGPUM:
    Type: AWS::Route53::HostedZone
    Properties:
      HostedZoneConfig:
        Comment: Managed by Terraform
      Name: shop.example
Outputs:
  Proof:
    Value: "_proof.shop.example"

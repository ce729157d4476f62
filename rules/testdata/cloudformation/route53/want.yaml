AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Route53HealthCheckAlarmCBPVXOTMSG:
    Type: AWS::Route53::HealthCheck
    Properties:
      HealthCheckConfig:
        AlarmIdentifier:
          Name: errors
          Region: us-east-1
        InsufficientDataHealthStatus: Healthy
        Type: CLOUDWATCH_METRIC
  Route53HealthCheckAllKWMJVPUICO:
    Type: AWS::Route53::HealthCheck
    Properties:
      HealthCheckConfig:
        ChildHealthChecks:
          - Ref: Route53HealthCheckWebVCDDBTWQNN
        HealthThreshold: 1
        Type: CALCULATED
  Route53HealthCheckWebVCDDBTWQNN:
    Type: AWS::Route53::HealthCheck
    Properties:
      HealthCheckConfig:
        EnableSNI: true
        FailureThreshold: 2
        FullyQualifiedDomainName: example.com
        IPAddress: "192.0.2.1"
        Inverted: false
        MeasureLatency: true
        Port: 443
        Regions:
          - us-east-1
          - us-west-1
          - eu-west-1
        RequestInterval: 10
        ResourcePath: /
        SearchString: ok
        Type: HTTPS_STR_MATCH
      HealthCheckTags:
        - Key: team
          Value: web
  Route53RecordAliasAZWXXPILJS:
    Type: AWS::Route53::RecordSet
    Properties:
      AliasTarget:
        DNSName: d111111abcdef8.cloudfront.net
        EvaluateTargetHealth: false
        HostedZoneId: Z2FDTNDATAQYW2
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: www.example.com
      Type: A
  Route53RecordCidrNBXGYHOJVK:
    Type: AWS::Route53::RecordSet
    Properties:
      CidrRoutingConfig:
        CollectionId: c8c02a84-aaaa-bbbb-e0d2-d833a2f80106
        LocationName: office
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: c.example.com
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordContinentBTJFSTVJYA:
    Type: AWS::Route53::RecordSet
    Properties:
      GeoLocation:
        ContinentCode: EU
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: e.example.com
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordCountryPTXXLXQGSL:
    Type: AWS::Route53::RecordSet
    Properties:
      GeoLocation:
        CountryCode: US
        SubdivisionCode: WA
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: g.example.com
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordFailoverHEWIVUZUXK:
    Type: AWS::Route53::RecordSet
    Properties:
      Failover: PRIMARY
      HealthCheckId:
        Ref: Route53HealthCheckWebVCDDBTWQNN
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: f.example.com
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordLatencyEVDFUSRRLO:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: l.example.com
      Region: us-east-1
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordOutsideLXAQEKRQIU:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId: Z0123456789ABC
      MultiValueAnswer: true
      Name: m.example.org
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
  Route53RecordTextUAKUOPZPIH:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: example.com
      ResourceRecords:
        - '"v=spf1 -all"'
      TTL: "300"
      Type: TXT
  Route53RecordWeightedOEPOTAWCJB:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneId:
        Ref: Route53ZoneMainQWQCTPUBWB
      Name: w.example.com
      ResourceRecords:
        - "192.0.2.1"
      SetIdentifier: one
      TTL: "60"
      Type: A
      Weight: 0
  Route53ZoneMainQWQCTPUBWB:
    Type: AWS::Route53::HostedZone
    Properties:
      HostedZoneConfig:
        Comment: Managed by Terraform
      HostedZoneFeatures:
        EnableAcceleratedRecovery: true
      HostedZoneTags:
        - Key: team
          Value: web
      Name: example.com
  Route53ZonePrivateZYNSABCWQC:
    Type: AWS::Route53::HostedZone
    Properties:
      HostedZoneConfig:
        Comment: private
      Name: example.internal
      VPCs:
        - VPCId: vpc-0a1b2c3d
          VPCRegion:
            Ref: AWS::Region
Outputs:
  Fqdn:
    Value: w.example.com

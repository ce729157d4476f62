AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  VpclatticeListenerFixedQGUHHBHGKZ:
    Type: AWS::VpcLattice::Listener
    Properties:
      DefaultAction:
        FixedResponse:
          StatusCode: 404
      Name: fixed
      Port: 81
      Protocol: HTTP
      ServiceIdentifier:
        Fn::GetAtt:
          - VpclatticeServiceMainRQMHKOSMAP
          - Arn
  VpclatticeListenerMainVPDNGMIWZM:
    Type: AWS::VpcLattice::Listener
    Properties:
      DefaultAction:
        Forward:
          TargetGroups:
            - TargetGroupIdentifier:
                Fn::GetAtt:
                  - VpclatticeTargetGroupMainXUNPGXSOTT
                  - Id
              Weight: 1
      Name: example
      Port: 80
      Protocol: HTTP
      ServiceIdentifier:
        Fn::GetAtt:
          - VpclatticeServiceMainRQMHKOSMAP
          - Id
      Tags:
        - Key: team
          Value: web
  VpclatticeResourceConfigurationChildEHKNFYRJJZ:
    Type: AWS::VpcLattice::ResourceConfiguration
    Properties:
      Name: child
      ResourceConfigurationDefinition:
        IpResource: "10.0.0.7"
      ResourceConfigurationGroupId: rcfg-0123456789abcdef0
      ResourceConfigurationType: CHILD
  VpclatticeResourceConfigurationDatabaseSKAPAIGJJS:
    Type: AWS::VpcLattice::ResourceConfiguration
    Properties:
      Name: database
      ResourceConfigurationDefinition:
        ArnResource: arn:aws:rds:us-east-1:111122223333:cluster:shop
      ResourceConfigurationType: ARN
      ResourceGatewayId:
        Fn::GetAtt:
          - VpclatticeResourceGatewayMainUTNXJIVWVX
          - Id
  VpclatticeResourceConfigurationMainPDWNNVATKA:
    Type: AWS::VpcLattice::ResourceConfiguration
    Properties:
      AllowAssociationToSharableServiceNetwork: true
      CustomDomainName: db.example.org
      DomainVerificationId: dv-0123456789abcdef0
      Name: example
      PortRanges:
        - "443"
      ProtocolType: TCP
      ResourceConfigurationDefinition:
        DnsResource:
          DomainName: db.example.com
          IpAddressType: IPV4
      ResourceConfigurationType: SINGLE
      ResourceGatewayId:
        Fn::GetAtt:
          - VpclatticeResourceGatewayMainUTNXJIVWVX
          - Id
      Tags:
        - Key: team
          Value: web
  VpclatticeResourceGatewayMainUTNXJIVWVX:
    Type: AWS::VpcLattice::ResourceGateway
    Properties:
      IpAddressType: IPV4
      Ipv4AddressesPerEni: 1
      Name: example
      SecurityGroupIds:
        - sg-0123456789abcdef0
      SubnetIds:
        - subnet-0123456789abcdef0
      Tags:
        - Key: team
          Value: web
      VpcIdentifier: vpc-0123456789abcdef0
  VpclatticeServiceMainRQMHKOSMAP:
    Type: AWS::VpcLattice::Service
    Properties:
      AuthType: NONE
      CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1234abcd
      CustomDomainName: shop.example.com
      Name: example
      Tags:
        - Key: team
          Value: web
  VpclatticeServiceNetworkMainBOOWFBMSKL:
    Type: AWS::VpcLattice::ServiceNetwork
    Properties:
      AuthType: NONE
      Name: example
      Tags:
        - Key: team
          Value: web
  VpclatticeServiceNetworkServiceAssociationMainXKONVMUPOV:
    Type: AWS::VpcLattice::ServiceNetworkServiceAssociation
    Properties:
      ServiceIdentifier:
        Fn::GetAtt:
          - VpclatticeServiceMainRQMHKOSMAP
          - Id
      ServiceNetworkIdentifier:
        Fn::GetAtt:
          - VpclatticeServiceNetworkMainBOOWFBMSKL
          - Id
      Tags:
        - Key: team
          Value: web
  VpclatticeServiceNetworkVpcAssociationMainNJWXAHZTHH:
    Type: AWS::VpcLattice::ServiceNetworkVpcAssociation
    Properties:
      DnsOptions:
        PrivateDnsPreference: VERIFIED_DOMAINS_ONLY
        PrivateDnsSpecifiedDomains:
          - example.com
      PrivateDnsEnabled: true
      SecurityGroupIds:
        - sg-0123456789abcdef0
      ServiceNetworkIdentifier:
        Fn::GetAtt:
          - VpclatticeServiceNetworkMainBOOWFBMSKL
          - Id
      Tags:
        - Key: team
          Value: web
      VpcIdentifier: vpc-0123456789abcdef0
  VpclatticeTargetGroupMainXUNPGXSOTT:
    Type: AWS::VpcLattice::TargetGroup
    Properties:
      Config:
        HealthCheck:
          Enabled: true
          HealthCheckIntervalSeconds: 5
          HealthCheckTimeoutSeconds: 1
          HealthyThresholdCount: 2
          Matcher:
            HttpCode: "200-299"
          Path: /health
          Port: 80
          Protocol: HTTP
          ProtocolVersion: HTTP1
          UnhealthyThresholdCount: 2
        IpAddressType: IPV4
        LambdaEventStructureVersion: V1
        Port: 80
        Protocol: HTTP
        ProtocolVersion: HTTP1
        VpcIdentifier: vpc-0123456789abcdef0
      Name: example
      Tags:
        - Key: team
          Value: web
      Targets:
        - Id: "10.0.0.5"
          Port: 80
      Type: IP
Outputs:
  Domain:
    Value:
      Fn::GetAtt:
        - VpclatticeServiceMainRQMHKOSMAP
        - DnsEntry.DomainName
  Listener:
    Value:
      Fn::Sub: ${VpclatticeListenerMainVPDNGMIWZM.ServiceId}/${VpclatticeListenerMainVPDNGMIWZM.Id}

AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CustomerGatewayDepotZJQQIBGEEO:
    Type: AWS::EC2::CustomerGateway
    Properties:
      BgpAsnExtended: 4200000000
      CertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/01234567-89ab-cdef-0123-456789abcdef
      IpAddress: "192.0.2.2"
      Type: ipsec.1
  CustomerGatewayOfficeHBPJXHGGVP:
    Type: AWS::EC2::CustomerGateway
    Properties:
      BgpAsn: 65000
      DeviceName: router
      IpAddress: "192.0.2.1"
      Tags:
        - Key: Name
          Value: office
      Type: ipsec.1
  Ec2ManagedPrefixListOfficesWRQUDDBUIE:
    Type: AWS::EC2::PrefixList
    Properties:
      AddressFamily: IPv4
      Entries:
        - Cidr: "192.0.2.0/24"
          Description: Office
        - Cidr: "198.51.100.0/24"
          Description: Depot
      MaxEntries: 5
      PrefixListName: offices
      Tags:
        - Key: Name
          Value: offices
  EgressOnlyInternetGatewayMainLLTFMUWHNV:
    Type: AWS::EC2::EgressOnlyInternetGateway
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      Tags:
        - Key: Name
          Value: main
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  EipAssociationInstanceVIAATSRJGZ:
    Type: AWS::EC2::EIPAssociation
    Properties:
      AllocationId:
        Fn::GetAtt:
          - EipPooledTGTQOVCVFI
          - AllocationId
      InstanceId: i-0123456789abcdef0
  EipAssociationInterfaceIIBRBMVFVM:
    Type: AWS::EC2::EIPAssociation
    Properties:
      AllocationId: eipalloc-0123456789abcdef0
      NetworkInterfaceId: eni-0123456789abcdef0
      PrivateIpAddress: "10.0.0.10"
  EipNatLINBKUCBAC:
    Type: AWS::EC2::EIP
    DependsOn:
      - InternetGatewayMainAttachmentSETRFYQXML
      - InternetGatewayMainRKXYLDVGNP
    Properties:
      Domain: vpc
      NetworkBorderGroup: us-east-1
      Tags:
        - Key: Name
          Value: nat
  EipOwnAssociationQJSJEABPCV:
    Type: AWS::EC2::EIPAssociation
    Properties:
      AllocationId:
        Fn::GetAtt:
          - EipOwnYGQIACUHHI
          - AllocationId
      NetworkInterfaceId: eni-0123456789abcdef0
      PrivateIpAddress: "10.0.0.9"
  EipOwnYGQIACUHHI:
    Type: AWS::EC2::EIP
    Properties:
      Address: "203.0.113.7"
      Domain: vpc
      PublicIpv4Pool: ipv4pool-ec2-0123456789abcdef0
  EipPooledTGTQOVCVFI:
    Type: AWS::EC2::EIP
    Properties:
      Domain: vpc
      IpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
  FlowLogAttachmentQFPQEMPIQK:
    Type: AWS::EC2::FlowLog
    Properties:
      LogDestination: arn:aws:s3:::flow-logs
      LogDestinationType: s3
      MaxAggregationInterval: 60
      ResourceId: tgw-attach-0123456789abcdef0
      ResourceType: TransitGatewayAttachment
  FlowLogInterfaceDXSUUOWTMW:
    Type: AWS::EC2::FlowLog
    Properties:
      DeliverCrossAccountRole: arn:aws:iam::444455556666:role/flows
      LogDestination: arn:aws:firehose:us-east-1:444455556666:deliverystream/flows
      LogDestinationType: kinesis-data-firehose
      MaxAggregationInterval: 600
      ResourceId: eni-0123456789abcdef0
      ResourceType: NetworkInterface
      TrafficType: ALL
  FlowLogNatWNYVRMDEZI:
    Type: AWS::EC2::FlowLog
    Properties:
      LogDestination: arn:aws:s3:::flow-logs
      LogDestinationType: s3
      MaxAggregationInterval: 600
      ResourceId:
        Ref: NatGatewayRegionalPDQRJRNDFL
      ResourceType: RegionalNatGateway
      TrafficType: ALL
  FlowLogSubnetGSUNBLMPTH:
    Type: AWS::EC2::FlowLog
    Properties:
      DeliverLogsPermissionArn: arn:aws:iam::111122223333:role/flows
      LogDestinationType: cloud-watch-logs
      LogGroupName: flows
      MaxAggregationInterval: 600
      ResourceId:
        Ref: SubnetPublicLFRYYFRLHE
      ResourceType: Subnet
      TrafficType: REJECT
  FlowLogTransitIJCULXFOEF:
    Type: AWS::EC2::FlowLog
    Properties:
      LogDestination: arn:aws:s3:::flow-logs
      LogDestinationType: s3
      MaxAggregationInterval: 60
      ResourceId: tgw-0123456789abcdef0
      ResourceType: TransitGateway
  FlowLogVpcEMCWVUCLXQ:
    Type: AWS::EC2::FlowLog
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      DestinationOptions:
        FileFormat: parquet
        HiveCompatiblePartitions: true
        PerHourPartition: true
      LogDestination: arn:aws:s3:::flow-logs
      LogDestinationType: s3
      LogFormat: ${srcaddr} ${dstaddr}
      MaxAggregationInterval: 600
      ResourceId:
        Ref: VpcMainJRQRJIQUNS
      ResourceType: VPC
      Tags:
        - Key: Name
          Value: vpc
      TrafficType: ALL
  InternetGatewayAttachmentLoosePXQYCBLNGC:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties:
      InternetGatewayId:
        Ref: InternetGatewayLooseZZDFBQSMFR
      VpcId:
        Ref: VpcPooledUELFIVOQAS
  InternetGatewayLooseZZDFBQSMFR:
    Type: AWS::EC2::InternetGateway
  InternetGatewayMainAttachmentSETRFYQXML:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties:
      InternetGatewayId:
        Ref: InternetGatewayMainRKXYLDVGNP
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  InternetGatewayMainRKXYLDVGNP:
    Type: AWS::EC2::InternetGateway
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
      - VpcMainJRQRJIQUNS
    Properties:
      Tags:
        - Key: Name
          Value: main
  NatGatewayPrivateZXLAHSNJWX:
    Type: AWS::EC2::NatGateway
    Properties:
      ConnectivityType: private
      SecondaryPrivateIpAddressCount: 2
      SubnetId:
        Ref: SubnetPrivateWLATSSEDTC
  NatGatewayPublicEQJHKQLPDL:
    Type: AWS::EC2::NatGateway
    Properties:
      AllocationId:
        Fn::GetAtt:
          - EipNatLINBKUCBAC
          - AllocationId
      ConnectivityType: public
      PrivateIpAddress: "10.0.0.5"
      SecondaryAllocationIds:
        - eipalloc-0123456789abcdef1
      SecondaryPrivateIpAddresses:
        - "10.0.0.6"
      SubnetId:
        Ref: SubnetPublicLFRYYFRLHE
      Tags:
        - Key: Name
          Value: public
  NatGatewayRegionalPDQRJRNDFL:
    Type: AWS::EC2::NatGateway
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      AvailabilityMode: regional
      AvailabilityZoneAddresses:
        - AllocationIds:
            - eipalloc-0123456789abcdef2
          AvailabilityZone: us-east-1a
        - AllocationIds:
            - eipalloc-0123456789abcdef3
          AvailabilityZoneId: use1-az2
      ConnectivityType: public
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  NetworkAclAssociationPrivatePZQOOHZJRE:
    Type: AWS::EC2::SubnetNetworkAclAssociation
    Properties:
      NetworkAclId:
        Ref: NetworkAclPrivateEGUCQYHGRW
      SubnetId:
        Ref: SubnetPrivateWLATSSEDTC
  NetworkAclMainEgress100YSYDMUVKBB:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      Egress: true
      Ipv6CidrBlock: "::/0"
      NetworkAclId:
        Ref: NetworkAclMainIOMMCBHCTJ
      Protocol: -1
      RuleAction: allow
      RuleNumber: 100
  NetworkAclMainIOMMCBHCTJ:
    Type: AWS::EC2::NetworkAcl
    DependsOn:
      - SubnetPublicLFRYYFRLHE
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      Tags:
        - Key: Name
          Value: main
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  NetworkAclMainIngress100AOWAXGJHSF:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      CidrBlock: "0.0.0.0/0"
      Egress: false
      NetworkAclId:
        Ref: NetworkAclMainIOMMCBHCTJ
      PortRange:
        From: 443
        To: 443
      Protocol: 6
      RuleAction: allow
      RuleNumber: 100
  NetworkAclMainIngress110ZPSBYABSQQ:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      CidrBlock: "0.0.0.0/0"
      Egress: false
      Icmp:
        Code: 0
        Type: 8
      NetworkAclId:
        Ref: NetworkAclMainIOMMCBHCTJ
      Protocol: 1
      RuleAction: deny
      RuleNumber: 110
  NetworkAclMainSubnet0IJBAENATUP:
    Type: AWS::EC2::SubnetNetworkAclAssociation
    Properties:
      NetworkAclId:
        Ref: NetworkAclMainIOMMCBHCTJ
      SubnetId:
        Ref: SubnetPublicLFRYYFRLHE
  NetworkAclPrivateEGUCQYHGRW:
    Type: AWS::EC2::NetworkAcl
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  NetworkAclRuleDnsJXIBSLOHPK:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      CidrBlock: "10.0.0.0/16"
      Egress: false
      NetworkAclId:
        Ref: NetworkAclPrivateEGUCQYHGRW
      PortRange:
        From: 53
        To: 53
      Protocol: 17
      RuleAction: allow
      RuleNumber: 100
  NetworkAclRulePingTEZYTZBUKY:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      Egress: true
      Icmp:
        Code: -1
        Type: -1
      Ipv6CidrBlock: "::/0"
      NetworkAclId:
        Ref: NetworkAclPrivateEGUCQYHGRW
      Protocol: 58
      RuleAction: allow
      RuleNumber: 100
  RouteCarrierLRSAMCNBAL:
    Type: AWS::EC2::Route
    Properties:
      CarrierGatewayId: cagw-0123456789abcdef0
      DestinationCidrBlock: "10.11.0.0/16"
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteCoreUOQFSKHODO:
    Type: AWS::EC2::Route
    Properties:
      CoreNetworkArn: arn:aws:networkmanager::111122223333:core-network/core-network-0123456789abcdef0
      DestinationCidrBlock: "10.12.0.0/16"
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteEndpointLDTAHQVGPV:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "10.17.0.0/16"
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
      VpcEndpointId: vpce-0123456789abcdef0
  RouteInstanceIBIQITTOSC:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "10.13.0.0/16"
      InstanceId: i-0123456789abcdef0
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteInterfaceHSBFJGJEXV:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "10.15.0.0/16"
      NetworkInterfaceId: eni-0123456789abcdef0
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteIpv6TDVKVTWYZS:
    Type: AWS::EC2::Route
    Properties:
      DestinationIpv6CidrBlock: "::/0"
      EgressOnlyInternetGatewayId:
        Ref: EgressOnlyInternetGatewayMainLLTFMUWHNV
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteLocalHIJELTZJDV:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "10.14.0.0/16"
      LocalGatewayId: lgw-0123456789abcdef0
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteNatKEDFJFGWYA:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "0.0.0.0/0"
      NatGatewayId:
        Ref: NatGatewayPublicEQJHKQLPDL
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteOfficesSXHTOBSWML:
    Type: AWS::EC2::Route
    DependsOn:
      - VpnGatewayMainAttachmentWZMZNRUCCD
    Properties:
      DestinationPrefixListId:
        Ref: Ec2ManagedPrefixListOfficesWRQUDDBUIE
      GatewayId:
        Ref: VpnGatewayMainPBPTWNQRSU
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RoutePeeringHPFMAFAVXC:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock:
        Fn::GetAtt:
          - VpcPooledUELFIVOQAS
          - CidrBlock
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
      VpcPeeringConnectionId:
        Ref: VpcPeeringConnectionPooledRFLFDCGUYE
  RouteTableAssociationEdgeTUWOXBJTOV:
    Type: AWS::EC2::GatewayRouteTableAssociation
    DependsOn:
      - InternetGatewayMainAttachmentSETRFYQXML
    Properties:
      GatewayId:
        Ref: InternetGatewayMainRKXYLDVGNP
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
  RouteTableAssociationPublicBPXXRESYUO:
    Type: AWS::EC2::SubnetRouteTableAssociation
    DependsOn:
      - RouteTablePublicPropagation0LIYFPYMKSD
      - RouteTablePublicRoute0RXOGMBBLBK
      - RouteTablePublicRoute1JMLNAXYVCZ
    Properties:
      RouteTableId:
        Ref: RouteTablePublicUXKUTADUKI
      SubnetId:
        Ref: SubnetPublicLFRYYFRLHE
  RouteTablePrivateNECFWZEBHH:
    Type: AWS::EC2::RouteTable
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  RouteTablePublicPropagation0LIYFPYMKSD:
    Type: AWS::EC2::VPNGatewayRoutePropagation
    Properties:
      RouteTableIds:
        - Ref: RouteTablePublicUXKUTADUKI
      VpnGatewayId:
        Ref: VpnGatewayMainPBPTWNQRSU
  RouteTablePublicRoute0RXOGMBBLBK:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "0.0.0.0/0"
      GatewayId:
        Ref: InternetGatewayMainRKXYLDVGNP
      RouteTableId:
        Ref: RouteTablePublicUXKUTADUKI
  RouteTablePublicRoute1JMLNAXYVCZ:
    Type: AWS::EC2::Route
    Properties:
      DestinationIpv6CidrBlock: "::/0"
      EgressOnlyInternetGatewayId:
        Ref: EgressOnlyInternetGatewayMainLLTFMUWHNV
      RouteTableId:
        Ref: RouteTablePublicUXKUTADUKI
  RouteTablePublicUXKUTADUKI:
    Type: AWS::EC2::RouteTable
    DependsOn:
      - EgressOnlyInternetGatewayMainLLTFMUWHNV
      - InternetGatewayMainAttachmentSETRFYQXML
      - InternetGatewayMainRKXYLDVGNP
      - VpcMainIpv6TPZCFAJVXD
      - VpnGatewayMainAttachmentWZMZNRUCCD
      - VpnGatewayMainPBPTWNQRSU
    Properties:
      Tags:
        - Key: Name
          Value: public
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  RouteTransitFSUQMNDWZP:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "10.16.0.0/16"
      RouteTableId:
        Ref: RouteTablePrivateNECFWZEBHH
      TransitGatewayId: tgw-0123456789abcdef0
  SecurityGroupClosedJJVTLYZDJF:
    Type: AWS::EC2::SecurityGroup
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      GroupDescription: Managed by Terraform
      SecurityGroupEgress:
        - CidrIp: "127.0.0.1/32"
          Description: No egress
          IpProtocol: "-1"
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SecurityGroupDbBLCLRUDXVD:
    Type: AWS::EC2::SecurityGroup
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      GroupDescription: Managed by Terraform
      GroupName:
        Fn::Sub:
          - db-5dff8a${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      SecurityGroupEgress:
        - CidrIp: "127.0.0.1/32"
          Description: No egress
          IpProtocol: "-1"
      SecurityGroupIngress:
        - FromPort: 5432
          IpProtocol: tcp
          SourceSecurityGroupId:
            Fn::GetAtt:
              - SecurityGroupWebMVRWKDAKGH
              - GroupId
          ToPort: 5432
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SecurityGroupDbEgressSelf0LGIOMITRPB:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      DestinationSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupDbBLCLRUDXVD
          - GroupId
      GroupId:
        Fn::GetAtt:
          - SecurityGroupDbBLCLRUDXVD
          - GroupId
      IpProtocol: "-1"
  SecurityGroupDbIngressSelf0MQLMZJKGVM:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      FromPort: 5432
      GroupId:
        Fn::GetAtt:
          - SecurityGroupDbBLCLRUDXVD
          - GroupId
      IpProtocol: tcp
      SourceSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupDbBLCLRUDXVD
          - GroupId
      ToPort: 5432
  SecurityGroupDefaultVpcEgress0SRTUXZBLZP:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      CidrIp: "172.31.0.2/32"
      FromPort: 53
      GroupId:
        Fn::GetAtt:
          - SecurityGroupDefaultVpcOIUPGBIOFW
          - GroupId
      IpProtocol: udp
      ToPort: 53
  SecurityGroupDefaultVpcOIUPGBIOFW:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Managed by Terraform
  SecurityGroupRuleSsh1XPYYLRJYIG:
    Type: AWS::EC2::SecurityGroupIngress
    DependsOn:
      - Ec2ManagedPrefixListOfficesWRQUDDBUIE
    Properties:
      CidrIp: "198.51.100.0/24"
      Description: SSH
      FromPort: 22
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 22
  SecurityGroupRuleSsh2NWEFQSJKKS:
    Type: AWS::EC2::SecurityGroupIngress
    DependsOn:
      - Ec2ManagedPrefixListOfficesWRQUDDBUIE
    Properties:
      CidrIpv6: "2001:db8::/32"
      Description: SSH
      FromPort: 22
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 22
  SecurityGroupRuleSsh3WRZWTQNWZY:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      Description: SSH
      FromPort: 22
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      SourcePrefixListId:
        Ref: Ec2ManagedPrefixListOfficesWRQUDDBUIE
      ToPort: 22
  SecurityGroupRuleSshNFZNPYWIUI:
    Type: AWS::EC2::SecurityGroupIngress
    DependsOn:
      - Ec2ManagedPrefixListOfficesWRQUDDBUIE
    Properties:
      CidrIp: "192.0.2.0/24"
      Description: SSH
      FromPort: 22
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 22
  SecurityGroupRuleToDbVGUAZOBEHH:
    Type: AWS::EC2::SecurityGroupEgress
    DependsOn:
      - SecurityGroupDbEgressSelf0LGIOMITRPB
      - SecurityGroupDbIngressSelf0MQLMZJKGVM
    Properties:
      Description: Database
      DestinationSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupDbBLCLRUDXVD
          - GroupId
      FromPort: 5432
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 5432
  SecurityGroupRuleWithinYAAJBOLKOX:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
      SourceSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
  SecurityGroupWebMVRWKDAKGH:
    Type: AWS::EC2::SecurityGroup
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      GroupDescription: Web servers
      GroupName: web
      SecurityGroupEgress:
        - CidrIp: "0.0.0.0/0"
          IpProtocol: "-1"
      SecurityGroupIngress:
        - CidrIp: "10.0.0.0/8"
          Description: HTTPS
          FromPort: 443
          IpProtocol: tcp
          ToPort: 443
        - CidrIp: "192.0.2.0/24"
          Description: HTTPS
          FromPort: 443
          IpProtocol: tcp
          ToPort: 443
        - CidrIpv6: "::/0"
          Description: HTTPS
          FromPort: 443
          IpProtocol: tcp
          ToPort: 443
        - Description: HTTPS
          FromPort: 443
          IpProtocol: tcp
          SourcePrefixListId:
            Ref: Ec2ManagedPrefixListOfficesWRQUDDBUIE
          ToPort: 443
      Tags:
        - Key: Name
          Value: web
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetOutpostXYTJQRLMSK:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZoneId: use1-az1
      EnableLniAtDeviceIndex: 1
      Ipv4IpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
      Ipv4NetmaskLength: 24
      Ipv6IpamPoolId:
        Ref: VpcIpamPoolV6USCATFIKAE
      Ipv6NetmaskLength: 64
      MapPublicIpOnLaunch: false
      OutpostArn: arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0
      VpcId:
        Ref: VpcPooledUELFIVOQAS
  SubnetPrivateWLATSSEDTC:
    Type: AWS::EC2::Subnet
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetPublicLFRYYFRLHE:
    Type: AWS::EC2::Subnet
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      AssignIpv6AddressOnCreation: true
      AvailabilityZone: us-east-1a
      CidrBlock: "10.0.0.0/24"
      EnableDns64: true
      Ipv6CidrBlock: "2001:db8::/64"
      MapPublicIpOnLaunch: true
      PrivateDnsNameOptionsOnLaunch:
        EnableResourceNameDnsAAAARecord: true
        EnableResourceNameDnsARecord: true
        HostnameType: resource-name
      Tags:
        - Key: Name
          Value: public
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcBlockPublicAccessExclusionSubnetUWEIVVEZVI:
    Type: AWS::EC2::VPCBlockPublicAccessExclusion
    Properties:
      InternetGatewayExclusionMode: allow-bidirectional
      SubnetId:
        Ref: SubnetPublicLFRYYFRLHE
  VpcBlockPublicAccessExclusionVpcIZJKXBVNJS:
    Type: AWS::EC2::VPCBlockPublicAccessExclusion
    Properties:
      InternetGatewayExclusionMode: allow-bidirectional
      Tags:
        - Key: Name
          Value: vpc
      VpcId:
        Ref: VpcPooledUELFIVOQAS
  VpcBlockPublicAccessOptionsMainTBMVOLWQPI:
    Type: AWS::EC2::VPCBlockPublicAccessOptions
    Properties:
      InternetGatewayBlockMode: block-ingress
  VpcDhcpOptionsAssociationMainCIDJLBCDLK:
    Type: AWS::EC2::VPCDHCPOptionsAssociation
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      DhcpOptionsId:
        Ref: VpcDhcpOptionsMainMJJGHEBZQY
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcDhcpOptionsMainMJJGHEBZQY:
    Type: AWS::EC2::DHCPOptions
    Properties:
      DomainName: example.internal
      DomainNameServers:
        - AmazonProvidedDNS
      Ipv6AddressPreferredLeaseTime: 1440
      NetbiosNameServers:
        - "10.0.0.4"
      NetbiosNodeType: 2
      NtpServers:
        - "10.0.0.4"
      Tags:
        - Key: Name
          Value: main
  VpcEndpointGatewayRZMRDDWAKW:
    Type: AWS::EC2::VPCEndpoint
    DependsOn:
      - RouteTablePublicPropagation0LIYFPYMKSD
      - RouteTablePublicRoute0RXOGMBBLBK
      - RouteTablePublicRoute1JMLNAXYVCZ
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal: "*"
            Resource: "*"
        Version: "2012-10-17"
      PrivateDnsEnabled: false
      RouteTableIds:
        - Ref: RouteTablePrivateNECFWZEBHH
        - Ref: RouteTablePublicUXKUTADUKI
      ServiceName: com.amazonaws.us-east-1.s3
      Tags:
        - Key: Name
          Value: gateway
      VpcEndpointType: Gateway
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointNetworkCALTBGDPVP:
    Type: AWS::EC2::VPCEndpoint
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      DnsOptions:
        DnsRecordIpType: ipv4
        PrivateDnsPreference: SPECIFIED_DOMAINS_ONLY
        PrivateDnsSpecifiedDomains:
          - example.com
      PrivateDnsEnabled: true
      ServiceNetworkArn: arn:aws:vpc-lattice:us-east-1:111122223333:servicenetwork/sn-0123456789abcdef0
      VpcEndpointType: ServiceNetwork
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointResourceUJRZIMYVFJ:
    Type: AWS::EC2::VPCEndpoint
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      PrivateDnsEnabled: false
      ResourceConfigurationArn: arn:aws:vpc-lattice:us-east-1:111122223333:resourceconfiguration/rcfg-0123456789abcdef0
      VpcEndpointType: Resource
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointS3IYEJOHNNYX:
    Type: AWS::EC2::VPCEndpoint
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      DnsOptions:
        DnsRecordIpType: ipv4
        PrivateDnsOnlyForInboundResolverEndpoint: AllResolvers
      IpAddressType: ipv4
      PrivateDnsEnabled: true
      SecurityGroupIds:
        - Fn::GetAtt:
            - SecurityGroupWebMVRWKDAKGH
            - GroupId
      ServiceName: com.amazonaws.us-east-1.s3
      ServiceRegion: us-east-1
      SubnetIds:
        - Ref: SubnetPrivateWLATSSEDTC
        - Ref: SubnetPublicLFRYYFRLHE
      VpcEndpointType: Interface
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointServiceApiPermissionsHYHQXRKQKD:
    Type: AWS::EC2::VPCEndpointServicePermissions
    Properties:
      AllowedPrincipals:
        - arn:aws:iam::444455556666:root
      ServiceId:
        Ref: VpcEndpointServiceApiZOOMRZBNTE
  VpcEndpointServiceApiZOOMRZBNTE:
    Type: AWS::EC2::VPCEndpointService
    Properties:
      AcceptanceRequired: false
      NetworkLoadBalancerArns:
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/api/0123456789abcdef
      SupportedIpAddressTypes:
        - ipv4
      SupportedRegions:
        - us-east-1
      Tags:
        - Key: Name
          Value: api
  VpcEndpointServiceFirewallPICSBWRRRP:
    Type: AWS::EC2::VPCEndpointService
    Properties:
      AcceptanceRequired: true
      GatewayLoadBalancerArns:
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/gwy/fw/0123456789abcdef
  VpcIpamMainPBQSJEESKY:
    Type: AWS::EC2::IPAM
    Properties:
      Description: Addresses
      EnablePrivateGua: true
      MeteredAccount: ipam-owner
      OperatingRegions:
        - RegionName: us-east-1
      Tags:
        - Key: Name
          Value: main
      Tier: advanced
  VpcIpamPoolAmazonWVMDTTKIGR:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      AwsService: ec2
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PublicDefaultScopeId
      Locale: us-east-1
      PublicIpSource: amazon
  VpcIpamPoolCidrSubnetsLVGIUOEFVG:
    Type: AWS::EC2::IPAMPoolCidr
    Properties:
      IpamPoolId:
        Ref: VpcIpamPoolSubnetsIJBSNIJCWS
      NetmaskLength: 20
  VpcIpamPoolCidrTopKLTHUWQKMD:
    Type: AWS::EC2::IPAMPoolCidr
    Properties:
      Cidr: "10.64.0.0/10"
      IpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
  VpcIpamPoolForeignV6WXGNOYRVSK:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      IpamScopeId: ipam-scope-0123456789abcdef0
  VpcIpamPoolLabV6GUMHXLWAKU:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      IpamScopeId:
        Ref: VpcIpamScopeLabPISOBVOMMX
  VpcIpamPoolPrivateV6KSYKNPCPZL:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PrivateDefaultScopeId
  VpcIpamPoolSubnetsIJBSNIJCWS:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv4
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PrivateDefaultScopeId
      SourceIpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
      SourceResource:
        ResourceId:
          Ref: VpcPooledUELFIVOQAS
        ResourceOwner:
          Ref: AWS::AccountId
        ResourceRegion: us-east-1
        ResourceType: vpc
  VpcIpamPoolTopBXNNHEEHAJ:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv4
      AllocationDefaultNetmaskLength: 20
      AllocationMaxNetmaskLength: 24
      AllocationMinNetmaskLength: 16
      AllocationResourceTags:
        - Key: Team
          Value: net
      AutoImport: true
      Description: Top
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PrivateDefaultScopeId
      Tags:
        - Key: Name
          Value: top
  VpcIpamPoolUnadvertisedEMVJWLIFYG:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PublicDefaultScopeId
      PubliclyAdvertisable: false
  VpcIpamPoolV6USCATFIKAE:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv6
      AwsService: ec2
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PublicDefaultScopeId
      Locale: us-east-1
      PublicIpSource: byoip
      PubliclyAdvertisable: true
  VpcIpamPoolZerosXLTNAEVSWR:
    Type: AWS::EC2::IPAMPool
    Properties:
      AddressFamily: ipv4
      IpamScopeId:
        Fn::GetAtt:
          - VpcIpamMainPBQSJEESKY
          - PublicDefaultScopeId
  VpcIpamScopeLabPISOBVOMMX:
    Type: AWS::EC2::IPAMScope
    Properties:
      Description: Lab
      IpamId:
        Ref: VpcIpamMainPBQSJEESKY
      Tags:
        - Key: Name
          Value: lab
  VpcIpv4CidrBlockAssociationExtraPPUOPCSBOX:
    Type: AWS::EC2::VPCCidrBlock
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      CidrBlock: "10.1.0.0/16"
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcIpv4CidrBlockAssociationPooledVSZVUEXLFG:
    Type: AWS::EC2::VPCCidrBlock
    Properties:
      Ipv4IpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
      Ipv4NetmaskLength: 24
      VpcId:
        Ref: VpcPooledUELFIVOQAS
  VpcMainIpv6TPZCFAJVXD:
    Type: AWS::EC2::VPCCidrBlock
    Properties:
      AmazonProvidedIpv6CidrBlock: true
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: true
      EnableDnsSupport: true
      InstanceTenancy: default
      Tags:
        - Key: Name
          Value: main
  VpcPeeringConnectionPooledRFLFDCGUYE:
    Type: AWS::EC2::VPCPeeringConnection
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      PeerVpcId:
        Ref: VpcPooledUELFIVOQAS
      Tags:
        - Key: Name
          Value: pooled
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcPeeringConnectionWaitingLIKPIQVDRE:
    Type: AWS::EC2::VPCPeeringConnection
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
    Properties:
      PeerOwnerId: "444455556666"
      PeerRegion: eu-west-1
      PeerVpcId: vpc-0123456789abcdef0
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcPooledUELFIVOQAS:
    Type: AWS::EC2::VPC
    Properties:
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
      Ipv4IpamPoolId:
        Ref: VpcIpamPoolTopBXNNHEEHAJ
      Ipv4NetmaskLength: 20
  VpcSecurityGroupEgressRuleGroupCFAIKEVAFV:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      DestinationSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupWebMVRWKDAKGH
          - GroupId
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
  VpcSecurityGroupEgressRuleIpv4RCLVQLXTVT:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      CidrIp: "10.0.0.0/8"
      Description: HTTP
      FromPort: 80
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 80
  VpcSecurityGroupEgressRuleIpv6QYHIFMFQWO:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      CidrIpv6: "2001:db8::/32"
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
  VpcSecurityGroupEgressRuleListTZONFAYIBJ:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      DestinationPrefixListId:
        Ref: Ec2ManagedPrefixListOfficesWRQUDDBUIE
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
  VpcSecurityGroupIngressRuleGroupPGAKUNCXGY:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
      SourceSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupWebMVRWKDAKGH
          - GroupId
  VpcSecurityGroupIngressRuleIpv4QMQSAREHPW:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      CidrIp: "10.0.0.0/8"
      Description: HTTP
      FromPort: 80
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: tcp
      ToPort: 80
  VpcSecurityGroupIngressRuleIpv6WNECCYGXGF:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      CidrIpv6: "2001:db8::/32"
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
  VpcSecurityGroupIngressRuleListPJVALGUJCJ:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClosedJJVTLYZDJF
          - GroupId
      IpProtocol: "-1"
      SourcePrefixListId:
        Ref: Ec2ManagedPrefixListOfficesWRQUDDBUIE
  VpnGatewayAttachmentLooseSCJFSXCPFT:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties:
      VpcId:
        Ref: VpcPooledUELFIVOQAS
      VpnGatewayId:
        Ref: VpnGatewayLooseNVCIHFQEVZ
  VpnGatewayLooseNVCIHFQEVZ:
    Type: AWS::EC2::VPNGateway
    Properties:
      Type: ipsec.1
  VpnGatewayMainAttachmentWZMZNRUCCD:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties:
      VpcId:
        Ref: VpcMainJRQRJIQUNS
      VpnGatewayId:
        Ref: VpnGatewayMainPBPTWNQRSU
  VpnGatewayMainPBPTWNQRSU:
    Type: AWS::EC2::VPNGateway
    DependsOn:
      - VpcMainIpv6TPZCFAJVXD
      - VpcMainJRQRJIQUNS
    Properties:
      AmazonSideAsn: 64512
      Tags:
        - Key: Name
          Value: main
      Type: ipsec.1
  VpnGatewayRoutePropagationPrivateAVXQFMMEWV:
    Type: AWS::EC2::VPNGatewayRoutePropagation
    DependsOn:
      - VpnGatewayMainAttachmentWZMZNRUCCD
    Properties:
      RouteTableIds:
        - Ref: RouteTablePrivateNECFWZEBHH
      VpnGatewayId:
        Ref: VpnGatewayMainPBPTWNQRSU
Outputs:
  DbGroup:
    Value:
      Fn::Sub:
        - db-5dff8a${Part1} arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:security-group/${SecurityGroupDbBLCLRUDXVD.GroupId}
        - Part1:
            Fn::Select:
              - 0
              - Fn::Split:
                  - "-"
                  - Fn::Select:
                      - 2
                      - Fn::Split:
                          - /
                          - Ref: AWS::StackId
  NatAddress:
    Value:
      Fn::GetAtt:
        - EipNatLINBKUCBAC
        - PublicIp
  NatHost:
    Value:
      Fn::Sub:
        - ec2-${Part1}.${Part2}.${AWS::URLSuffix}
        - Part1:
            Fn::Join:
              - "-"
              - Fn::Split:
                  - "."
                  - Fn::GetAtt:
                      - EipNatLINBKUCBAC
                      - PublicIp
          Part2:
            Fn::Join:
              - compute-1
              - Fn::Split:
                  - us-east-1.compute
                  - Fn::Sub: ${AWS::Region}.compute
  VpcArn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:vpc/${VpcMainJRQRJIQUNS}
  VpcIpv6:
    Value:
      Fn::Select:
        - 0
        - Fn::GetAtt:
            - VpcMainJRQRJIQUNS
            - Ipv6CidrBlocks

AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  DefaultNetworkAclMainIngress100JWVDKQXCUH:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      CidrBlock: "0.0.0.0/0"
      Egress: false
      NetworkAclId:
        Ref: DefaultNetworkAclMainUJUIZHUDTQ
      Protocol: -1
      RuleAction: allow
      RuleNumber: 100
  DefaultNetworkAclMainUJUIZHUDTQ:
    Type: Custom::DefaultNetworkAcl
    DependsOn:
      - StackferryHelperPolicyIDGTYQFOPP
      - VpcMainMainTableOISQPOMYBV
    Properties:
      Id:
        Fn::GetAtt:
          - VpcMainJRQRJIQUNS
          - DefaultNetworkAcl
      Kind: defaults
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Takes: NetworkAcl
  DefaultRouteTableMainNBJOTLLMJM:
    Type: Custom::DefaultRouteTable
    DependsOn:
      - InternetGatewayMainAttachmentSETRFYQXML
      - InternetGatewayMainRKXYLDVGNP
      - StackferryHelperPolicyGAWUBCAGLP
      - VpcMainJRQRJIQUNS
    Properties:
      Id:
        Fn::GetAtt:
          - VpcMainMainTableOISQPOMYBV
          - RouteTableId
      Kind: defaults
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Takes: RouteTable
  DefaultRouteTableMainRoute0YXGRKFEZBV:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "0.0.0.0/0"
      GatewayId:
        Ref: InternetGatewayMainRKXYLDVGNP
      RouteTableId:
        Ref: DefaultRouteTableMainNBJOTLLMJM
  DefaultSecurityGroupMainEgress0ETJSUGHITZ:
    Type: AWS::EC2::SecurityGroupEgress
    Properties:
      CidrIp: "0.0.0.0/0"
      GroupId:
        Ref: DefaultSecurityGroupMainVCZURSHSRE
      IpProtocol: "-1"
  DefaultSecurityGroupMainIngress0XATJYHGCSH:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      CidrIp: "10.0.0.0/8"
      FromPort: 443
      GroupId:
        Ref: DefaultSecurityGroupMainVCZURSHSRE
      IpProtocol: tcp
      ToPort: 443
  DefaultSecurityGroupMainIngressSelf0JGDYFIUJHQ:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      FromPort: 443
      GroupId:
        Fn::GetAtt:
          - DefaultSecurityGroupMainVCZURSHSRE
          - GroupId
      IpProtocol: tcp
      SourceSecurityGroupId:
        Fn::GetAtt:
          - DefaultSecurityGroupMainVCZURSHSRE
          - GroupId
      ToPort: 443
  DefaultSecurityGroupMainTagsNSDHBNEJQT:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyQARPZBCMGY
    Properties:
      Add: create_tags
      Kind: tags
      Remove: delete_tags
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Stay: true
      Tags:
        - Key: Name
          Value: main
      Target:
        Resources:
          - Ref: DefaultSecurityGroupMainVCZURSHSRE
  DefaultSecurityGroupMainVCZURSHSRE:
    Type: Custom::DefaultSecurityGroup
    DependsOn:
      - StackferryHelperPolicyIDGTYQFOPP
      - VpcMainMainTableOISQPOMYBV
    Properties:
      Kind: defaults
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Takes: SecurityGroup
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  DefaultSubnetAZJNXCMEZEY:
    Type: Custom::DefaultSubnet
    DependsOn:
      - StackferryHelperPolicySHYBSVYTRU
    Properties:
      AvailabilityZone: eu-west-1a
      Kind: defaults
      MapPublicIpOnLaunch: false
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Takes: Subnet
  DefaultVpcRegionAQLVPREDBF:
    Type: Custom::DefaultVpc
    DependsOn:
      - StackferryHelperPolicySHYBSVYTRU
    Properties:
      Kind: defaults
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Switches:
        EnableDnsHostnames: true
        EnableDnsSupport: true
        EnableNetworkAddressUsageMetrics: false
      Takes: Vpc
  DefaultVpcRegionTagsUWFWCXEQCI:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyDLZOJHDMDC
    Properties:
      Add: create_tags
      Kind: tags
      Remove: delete_tags
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Stay: true
      Tags:
        - Key: Name
          Value: default
      Target:
        Resources:
          - Ref: DefaultVpcRegionAQLVPREDBF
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
      - VpcMainJRQRJIQUNS
      - VpcMainMainTableOISQPOMYBV
  MainRouteTableAssociationOwnEAKEGTBCGH:
    Type: Custom::MainRouteTable
    DependsOn:
      - DefaultVpcRegionTagsUWFWCXEQCI
      - StackferryHelperPolicySHYBSVYTRU
    Properties:
      Kind: maintable
      OriginalRouteTableId:
        Fn::GetAtt:
          - MainRouteTableAssociationOwnOriginalLAPETXUVDZ
          - RouteTableId
      RouteTableId:
        Ref: RouteTableOwnPNRGIWTUGD
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      VpcId:
        Ref: DefaultVpcRegionAQLVPREDBF
  MainRouteTableAssociationOwnOriginalLAPETXUVDZ:
    Type: Custom::Lookup
    DependsOn:
      - DefaultVpcRegionTagsUWFWCXEQCI
      - RouteTableOwnPNRGIWTUGD
      - StackferryHelperPolicySHYBSVYTRU
    Properties:
      Kind: lookup
      Operation: describe_route_tables
      Parameters:
        Filters:
          - Name: vpc-id
            Values:
              - Ref: DefaultVpcRegionAQLVPREDBF
          - Name: association.main
            Values:
              - "true"
      Read:
        RouteTableId: RouteTableId
      Select: RouteTables
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  RouteTableOwnPNRGIWTUGD:
    Type: AWS::EC2::RouteTable
    DependsOn:
      - DefaultVpcRegionTagsUWFWCXEQCI
    Properties:
      VpcId:
        Ref: DefaultVpcRegionAQLVPREDBF
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperPolicyDLZOJHDMDC:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:CreateTags
              - ec2:DeleteTags
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:vpc/${DefaultVpcRegionAQLVPREDBF}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyDLZOJHDMDC
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyGAWUBCAGLP:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:DeleteRoute
              - ec2:DisableVgwRoutePropagation
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:route-table/${VpcMainMainTableOISQPOMYBV.RouteTableId}
          - Action:
              - ec2:DescribeRouteTables
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyGAWUBCAGLP
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyIDGTYQFOPP:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:DeleteNetworkAclEntry
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:network-acl/${VpcMainJRQRJIQUNS.DefaultNetworkAcl}
          - Action:
              - ec2:DescribeNetworkAcls
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeSecurityGroups
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:RevokeSecurityGroupIngress
              - ec2:RevokeSecurityGroupEgress
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:security-group/${VpcMainJRQRJIQUNS.DefaultSecurityGroup}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyIDGTYQFOPP
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyQARPZBCMGY:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:CreateTags
              - ec2:DeleteTags
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:security-group/${DefaultSecurityGroupMainVCZURSHSRE}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyQARPZBCMGY
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicySHYBSVYTRU:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:CreateDefaultSubnet
              - ec2:DescribeSubnets
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:CreateDefaultVpc
              - ec2:DescribeVpcs
              - ec2:DescribeSecurityGroups
              - ec2:DescribeNetworkAcls
              - ec2:DescribeRouteTables
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeRouteTables
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:ModifySubnetAttribute
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:subnet/*
          - Action:
              - ec2:ModifyVpcAttribute
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:vpc/*
          - Action:
              - ec2:ReplaceRouteTableAssociation
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:route-table/*
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicySHYBSVYTRU
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
  VpcMainMainTableOISQPOMYBV:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicySHYBSVYTRU
    Properties:
      Kind: lookup
      Operation: describe_route_tables
      Parameters:
        Filters:
          - Name: vpc-id
            Values:
              - Ref: VpcMainJRQRJIQUNS
          - Name: association.main
            Values:
              - "true"
      Read:
        RouteTableId: RouteTableId
      Select: RouteTables
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn

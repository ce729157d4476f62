AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Gateway:
    Type: String
Resources:
  NetworkAclEdgeFCPQXSYTSE:
    Type: AWS::EC2::NetworkAcl
    Properties:
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  NetworkAclEdgeIngress443XDEQLLTQTJ:
    Type: AWS::EC2::NetworkAclEntry
    Properties:
      CidrBlock: "192.168.0.0/16"
      Egress: false
      NetworkAclId:
        Ref: NetworkAclEdgeFCPQXSYTSE
      PortRange:
        From: 443
        To: 443
      Protocol: 6
      RuleAction: allow
      RuleNumber: 443
  RouteOutsideDOLCRZLAQQ:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "192.168.0.0/16"
      GatewayId:
        Ref: Gateway
      RouteTableId:
        Ref: RouteTablePlainUWBLHXVOAU
  RouteTableInlineGFYUROBWTQ:
    Type: AWS::EC2::RouteTable
    Properties:
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  RouteTableInlineRoute0LKHDEXYZZM:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "192.168.0.0/16"
      GatewayId:
        Ref: Gateway
      RouteTableId:
        Ref: RouteTableInlineGFYUROBWTQ
  RouteTablePlainUWBLHXVOAU:
    Type: AWS::EC2::RouteTable
    Properties:
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  SecurityGroupClientsPFPNZPGRMH:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Managed by Terraform
      SecurityGroupEgress:
        - CidrIp: "127.0.0.1/32"
          Description: No egress
          IpProtocol: "-1"
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  SecurityGroupRulePartnerMKRBVGJUJH:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId:
        Fn::GetAtt:
          - SecurityGroupClientsPFPNZPGRMH
          - GroupId
      IpProtocol: "-1"
      SourceSecurityGroupId:
        Fn::GetAtt:
          - SecurityGroupStoreRNWCWFIDXU
          - GroupId
      SourceSecurityGroupOwnerId: "444455556666"
  SecurityGroupStoreRNWCWFIDXU:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Managed by Terraform
      SecurityGroupEgress:
        - CidrIp: "127.0.0.1/32"
          Description: No egress
          IpProtocol: "-1"
      SecurityGroupIngress:
        - FromPort: 5432
          IpProtocol: "6"
          SourceSecurityGroupId: sg-0a1b2c3d
          SourceSecurityGroupOwnerId: "444455556666"
          ToPort: 5432
        - FromPort: 5432
          IpProtocol: "6"
          SourceSecurityGroupId:
            Fn::GetAtt:
              - SecurityGroupClientsPFPNZPGRMH
              - GroupId
          ToPort: 5432
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  VpcSitePSKQZOPEBJ:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "172.16.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Protocols:
    Value: "-1 tcp"

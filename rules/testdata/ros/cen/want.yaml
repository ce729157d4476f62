ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CenBandwidthPackageAttachmentChinaODGMRZZPPB:
    Type: ALIYUN::CEN::CenBandwidthPackageAssociation
    Properties:
      CenBandwidthPackageId:
        Fn::GetAtt:
          - CenBandwidthPackageChinaWTQBLLRCZI
          - CenBandwidthPackageId
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
  CenBandwidthPackageChinaWTQBLLRCZI:
    Type: ALIYUN::CEN::CenBandwidthPackage
    DeletionPolicy: Retain
    Properties:
      AutoPay: true
      AutoRenew: true
      Bandwidth: 5
      BandwidthPackageChargeType: PREPAY
      Description: domestic
      GeographicRegionAId: China
      GeographicRegionBId: China
      Name: china
      Period: 3
      PricingCycle: Month
  CenBandwidthPackageOldJUGLMSWUFC:
    Type: ALIYUN::CEN::CenBandwidthPackage
    Properties:
      AutoPay: true
      Bandwidth: 2
      BandwidthPackageChargeType: POSTPAY
      GeographicRegionAId: China
      GeographicRegionBId: Europe
      Name: old
      PricingCycle: Month
  CenInstanceAttachmentSharedXLDRFIWXLS:
    Type: ALIYUN::CEN::CenInstanceAttachment
    Properties:
      CenId:
        Fn::GetAtt:
          - CenInstanceOldKVVWADRRDR
          - CenId
      ChildInstanceId: vpc-2
      ChildInstanceOwnerId: 1234567890123456
      ChildInstanceRegionId: cn-beijing
      ChildInstanceType: VPC
  CenInstanceAttachmentZeroOwnerFXXROOCPTZ:
    Type: ALIYUN::CEN::CenInstanceAttachment
    Properties:
      CenId: cen-1
      ChildInstanceId: vpc-2
      ChildInstanceRegionId: cn-hangzhou
      ChildInstanceType: VPC
  CenInstanceMainKUOYKVHZKF:
    Type: ALIYUN::CEN::CenInstance
    Properties:
      Description: backbone
      Name: main
      ProtectionLevel: REDUCED
      ResourceGroupId: rg-1
      Tags:
        - Key: team
          Value: edge
  CenInstanceOldKVVWADRRDR:
    Type: ALIYUN::CEN::CenInstance
    Properties:
      Name: old
      ProtectionLevel: REDUCED
  CenRouteServiceOssFSVFWDAALF:
    Type: ALIYUN::CEN::CenRouteService
    DependsOn:
      - CenInstanceAttachmentSharedXLDRFIWXLS
    Properties:
      AccessRegionId: cn-beijing
      CenId:
        Fn::GetAtt:
          - CenInstanceOldKVVWADRRDR
          - CenId
      Description: storage
      Host: "100.118.28.0/24"
      HostRegionId: cn-beijing
      HostVpcId: vpc-2
  CenTransitRouterHubWNILZOEBWO:
    Type: ALIYUN::CEN::TransitRouter
    Properties:
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
      TransitRouterDescription: Hangzhou
      TransitRouterName: hub
  CenTransitRouterPeerAttachmentBeijingFNMTETTTGB:
    Type: ALIYUN::CEN::TransitRouterPeerAttachment
    DependsOn:
      - CenBandwidthPackageAttachmentChinaODGMRZZPPB
    Properties:
      AutoPublishRouteEnabled: true
      Bandwidth: 5
      CenBandwidthPackageId:
        Fn::GetAtt:
          - CenBandwidthPackageChinaWTQBLLRCZI
          - CenBandwidthPackageId
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
      PeerTransitRouterId: tr-2
      PeerTransitRouterRegionId: cn-beijing
      TransitRouterAttachmentDescription: north
      TransitRouterAttachmentName: beijing
      TransitRouterId:
        Fn::GetAtt:
          - CenTransitRouterHubWNILZOEBWO
          - TransitRouterId
  CenTransitRouterPeerAttachmentOldFIFUIKTQBW:
    Type: ALIYUN::CEN::TransitRouterPeerAttachment
    Properties:
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
      PeerTransitRouterId: tr-3
      TransitRouterAttachmentName: old
  CenTransitRouterRouteEntryAppHFNRQPBUQQ:
    Type: ALIYUN::CEN::TransitRouterRouteEntry
    Properties:
      TransitRouterRouteEntryDescription: production
      TransitRouterRouteEntryDestinationCidrBlock: "10.0.0.0/16"
      TransitRouterRouteEntryName: app
      TransitRouterRouteEntryNextHopId:
        Fn::GetAtt:
          - CenTransitRouterVpcAttachmentAppFJWTUONTVK
          - TransitRouterAttachmentId
      TransitRouterRouteEntryNextHopType: Attachment
      TransitRouterRouteTableId:
        Fn::GetAtt:
          - CenTransitRouterRouteTableAppVFMPHDDZSO
          - TransitRouterRouteTableId
  CenTransitRouterRouteTableAppVFMPHDDZSO:
    Type: ALIYUN::CEN::TransitRouterRouteTable
    Properties:
      TransitRouterId:
        Fn::GetAtt:
          - CenTransitRouterHubWNILZOEBWO
          - TransitRouterId
      TransitRouterRouteTableDescription: production
      TransitRouterRouteTableName: app
  CenTransitRouterRouteTableAssociationAppKOCDKEACQV:
    Type: ALIYUN::CEN::TransitRouterRouteTableAssociation
    Properties:
      TransitRouterAttachmentId:
        Fn::GetAtt:
          - CenTransitRouterVpcAttachmentAppFJWTUONTVK
          - TransitRouterAttachmentId
      TransitRouterRouteTableId:
        Fn::GetAtt:
          - CenTransitRouterRouteTableAppVFMPHDDZSO
          - TransitRouterRouteTableId
  CenTransitRouterRouteTablePropagationAppXSVUIXCHXK:
    Type: ALIYUN::CEN::TransitRouterRouteTablePropagation
    Properties:
      TransitRouterAttachmentId:
        Fn::GetAtt:
          - CenTransitRouterVpcAttachmentAppFJWTUONTVK
          - TransitRouterAttachmentId
      TransitRouterRouteTableId:
        Fn::GetAtt:
          - CenTransitRouterRouteTableAppVFMPHDDZSO
          - TransitRouterRouteTableId
  CenTransitRouterVbrAttachmentOfficeCAYBKPTTRI:
    Type: ALIYUN::CEN::TransitRouterVbrAttachment
    Properties:
      AutoPublishRouteEnabled: true
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
      TransitRouterAttachmentDescription: line
      TransitRouterAttachmentName: office
      TransitRouterId:
        Fn::GetAtt:
          - CenTransitRouterHubWNILZOEBWO
          - TransitRouterId
      VbrId: vbr-1
      VbrOwnerId: 1234567890123456
  CenTransitRouterVpcAttachmentAppFJWTUONTVK:
    Type: ALIYUN::CEN::TransitRouterVpcAttachment
    Properties:
      AutoCreateVpcRoute: false
      CenId:
        Fn::GetAtt:
          - CenInstanceMainKUOYKVHZKF
          - CenId
      ChargeType: POSTPAY
      DeletionForce: true
      RouteTableAssociationEnabled: false
      RouteTablePropagationEnabled: false
      TransitRouterAttachmentDescription: production
      TransitRouterAttachmentName: app
      TransitRouterId:
        Fn::GetAtt:
          - CenTransitRouterHubWNILZOEBWO
          - TransitRouterId
      VpcId: vpc-1
      VpcOwnerId: 1234567890123456
      ZoneMappings:
        - VSwitchId: vsw-1
          ZoneId: cn-hangzhou-h
  CenTransitRouterVpcAttachmentOldMRTPIOQRWR:
    Type: ALIYUN::CEN::TransitRouterVpcAttachment
    Properties:
      AutoCreateVpcRoute: false
      RouteTableAssociationEnabled: true
      RouteTablePropagationEnabled: true
      TransitRouterAttachmentName: old
      TransitRouterId:
        Fn::GetAtt:
          - CenTransitRouterHubWNILZOEBWO
          - TransitRouterId
      VpcId: vpc-3
      ZoneMappings:
        - VSwitchId: vsw-3
          ZoneId: cn-hangzhou-h
Outputs:
  Attachment:
    Value:
      Fn::Sub: ${CenTransitRouterVpcAttachmentOldMRTPIOQRWR.CenId}:${CenTransitRouterVpcAttachmentOldMRTPIOQRWR.TransitRouterAttachmentId}
  Router:
    Value:
      Fn::Sub: ${CenInstanceMainKUOYKVHZKF.CenId}:${CenTransitRouterHubWNILZOEBWO.TransitRouterId}

Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_portfolio_share, To: AWS::ServiceCatalog::PortfolioShare}
Properties:
  accept_language: AcceptLanguage
  portfolio_id: PortfolioId
  share_tag_options: ShareTagOptions
# Unmapped: principal_id, share_principals, type, wait_for_acceptance

Version: 1
Draft: true
ResourceType: {From: aws_servicecatalog_product_portfolio_association, To: AWS::ServiceCatalog::PortfolioProductAssociation}
Properties:
  accept_language: AcceptLanguage
  portfolio_id: PortfolioId
  product_id: ProductId
  source_portfolio_id: SourcePortfolioId
